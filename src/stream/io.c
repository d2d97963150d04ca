// Retries read and write.
#include "stream/io.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

// Returns whether a call that has just failed should be made again. If a non-blocking descriptor
// was not ready, it first waits until it is.
static bool may_retry(int fd, short event)
{
	if (errno != EAGAIN && errno != EWOULDBLOCK)
		return errno == EINTR;
	struct pollfd wanted = {.fd = fd, .events = event};
	return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

ssize_t io_read(int fd, void *bytes, size_t size)
{
	for (;;) {
		const ssize_t count = read(fd, bytes, size);
		if (count >= 0 || !may_retry(fd, POLLIN))
			return count;
	}
}

ssize_t io_pass_on(int fd, Sink sink)
{
	char bytes[1 << 16];
	const ssize_t count = io_read(fd, bytes, sizeof bytes);
	if (count > 0)
		sink.take(sink.context, (Span){bytes, bytes + count});
	return count;
}

bool io_write_all(int fd, Span bytes)
{
	while (bytes.start < bytes.end) {
		const ssize_t count = write(fd, bytes.start, span_length(bytes));
		if (count >= 0)
			bytes.start += count;
		else if (!may_retry(fd, POLLOUT))
			return false;
	}
	return true;
}

bool io_copy(int from, int to)
{
	char bytes[1 << 16];
	ssize_t count = io_read(from, bytes, sizeof bytes);
	for (; count > 0; count = io_read(from, bytes, sizeof bytes))
		if (!io_write_all(to, (Span){bytes, bytes + count}))
			return false;
	return count == 0;
}

bool io_close(int fd)
{
	return close(fd) == 0 || errno == EINTR;
}
