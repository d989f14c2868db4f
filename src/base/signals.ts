/** Each process of a server heeds these, because a terminal or systemd sends them to all. The last is Windows' Ctrl-Break. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;
