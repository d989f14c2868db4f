const ZOOM = { least: 0.25, most: 2, step: Math.SQRT2 };

export function ZoomButtons({ zoom, onZoom }: { zoom: number; onZoom(zoom: number): void }) {
  return (
    <div class="zoom">
      <button aria-label="Zoom out" onClick={() => onZoom(Math.max(ZOOM.least, zoom / ZOOM.step))}>
        −
      </button>
      <button aria-label="Zoom in" onClick={() => onZoom(Math.min(ZOOM.most, zoom * ZOOM.step))}>
        +
      </button>
    </div>
  );
}
