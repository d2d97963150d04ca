// Detects the byte-order mark, and turns UTF-16 into UTF-8.
#include "stream/decoder.h"

#include "base/compiler.h"
#include "base/unicode.h"
#include "stream/io.h"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, REPLACEMENT = 0xfffd };

static const struct {
	const char *bytes;
	Encoding encoding;
} marks[] = {
	{"\xef\xbb\xbf", ENCODING_BYTES},
	{"\xff\xfe", ENCODING_UTF16LE},
	{"\xfe\xff", ENCODING_UTF16BE},
};

// Reads once more, so that up to `limit` bytes are held. Returns false if the read fails.
static bool hold_more(Decoder *decoder, size_t limit)
{
	const ssize_t count = io_read(decoder->fd, decoder->raw + decoder->held, limit - decoder->held);
	if (count < 0)
		return false;
	decoder->held += (size_t)count;
	decoder->has_ended = count == 0;
	return true;
}

static void release(Decoder *decoder, size_t count)
{
	decoder->held -= count;
	memmove(decoder->raw, decoder->raw + count, decoder->held);
}

// Removes any mark, and returns the encoding. That is unknown only while the bytes so far could
// start a mark, so a short first line is never kept waiting for more input.
static Encoding take_mark(Decoder *decoder)
{
	for (size_t i = 0; i < COUNT_OF(marks); i++) {
		const size_t length = strlen(marks[i].bytes);
		if (decoder->held >= length && memcmp(decoder->raw, marks[i].bytes, length) == 0) {
			release(decoder, length);
			return marks[i].encoding;
		}
		if (decoder->held < length && memcmp(decoder->raw, marks[i].bytes, decoder->held) == 0)
			return decoder->has_ended ? ENCODING_BYTES : ENCODING_UNKNOWN;
	}
	return ENCODING_BYTES;
}

static uint32_t unit_at(const Decoder *decoder, size_t at)
{
	const uint32_t first = decoder->raw[at], second = decoder->raw[at + 1];
	return decoder->encoding == ENCODING_UTF16LE ? second << 8 | first : first << 8 | second;
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
	return (unit & 0xfc00) == kind;
}

// Returns the length of the character at `at`, or 0 if it is incomplete. A broken one becomes
// U+FFFD, which the parsers refuse in its place.
static size_t decode_utf16(const Decoder *decoder, size_t at, uint32_t *code)
{
	const size_t left = decoder->held - at;
	*code = REPLACEMENT;
	if (left < 2 || (left < 4 && is_surrogate(unit_at(decoder, at), HIGH_SURROGATE)))
		return decoder->has_ended ? left : 0;
	const uint32_t unit = unit_at(decoder, at);
	if (!is_surrogate(unit, HIGH_SURROGATE)) {
		*code = is_surrogate(unit, LOW_SURROGATE) ? REPLACEMENT : unit;
		return 2;
	}
	const uint32_t next = unit_at(decoder, at + 2);
	if (!is_surrogate(next, LOW_SURROGATE))
		return 2;
	*code = 0x10000 + ((unit - HIGH_SURROGATE) << 10 | (next - LOW_SURROGATE));
	return 4;
}

// Moves what it can from `raw` to `text`, and returns the length there.
static size_t convert(Decoder *decoder, char *text)
{
	char *end = text;
	size_t used = 0;
	if (decoder->encoding == ENCODING_UNKNOWN)
		decoder->encoding = take_mark(decoder);
	if (decoder->encoding == ENCODING_BYTES) {
		used = decoder->held;
		end = (char *)memcpy(text, decoder->raw, used) + used;
	} else if (decoder->encoding != ENCODING_UNKNOWN) {
		uint32_t code = 0;
		size_t length = decode_utf16(decoder, used, &code);
		while (length > 0) {
			end = utf8_put(end, code);
			used += length;
			length = decode_utf16(decoder, used, &code);
		}
	}
	release(decoder, used);
	return (size_t)(end - text);
}

ssize_t decoder_read(Decoder *decoder, char *text, size_t size)
{
	// Two bytes of UTF-16 may become three of UTF-8.
	const size_t limit = size / 2 < sizeof decoder->raw ? size / 2 : sizeof decoder->raw;
	while (!decoder->has_ended) {
		if (decoder->encoding == ENCODING_BYTES)
			return io_read(decoder->fd, text, size);
		if (!hold_more(decoder, limit))
			return -1;
		const size_t length = convert(decoder, text);
		if (length > 0)
			return (ssize_t)length;
	}
	return 0;
}
