// Wraps read and write, so that callers need not handle EINTR, EAGAIN or a partial write.
#ifndef STREAM_IO_H
#define STREAM_IO_H

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

// Waits for at least one byte. Returns their number, 0 at the end, or -1 with errno set.
ssize_t io_read(int fd, void *bytes, size_t size);

// Reads once, like io_read, and hands the bytes to the sink.
ssize_t io_pass_on(int fd, Sink sink);

// Sets errno if it fails.
bool io_write_all(int fd, Span bytes);

// Copies all that is left to read. Sets errno if it fails.
bool io_copy(int from, int to);

// Closes a file that was written. A network file system may report a lost write only now.
bool io_close(int fd);

#endif
