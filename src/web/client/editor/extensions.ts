/** What other parts of the studio add to the workbench. */
import type { ComponentType } from 'preact';
import type { Bench, Tab } from './tab.ts';

/** They come after Script. */
export const EXTRA_TABS: Tab[] = [];

/** Shown with the area's script, whose text has the id given. */
export const SCRIPT_TOOLS: ComponentType<Bench & { id: string }>[] = [];
