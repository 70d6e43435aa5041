// What the commands say. A file's name can hold any bytes, so none is shown as it is.
#pragma once

typedef enum { STATUS_FINE, STATUS_FAILED, STATUS_USAGE } Status;

// Each writes `carom: ...` on stderr, and returns what a failing function can end with.
[[gnu::format(printf, 1, 2)]] bool complain(const char *format, ...);
[[gnu::format(printf, 1, 2)]] Status usage_error(const char *format, ...);

// Names a file that has been made, on stdout: exactly for a script, and printably for a terminal.
void print_path(const char *path);
