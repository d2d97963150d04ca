# GNU make and BSD make both read this file. The checks, in tests/rules.mk, need GNU make.

# These are yours to set, as are CC, CPPFLAGS, LDFLAGS and DESTDIR.
CFLAGS ?= -O2
PREFIX ?= /usr/local
prefix = $(PREFIX)

# Linux's libraries show POSIX on request. The others hide the processor count if asked for it.
FEATURES = -D_DEFAULT_SOURCE
DIALECT = -std=c11 $(FEATURES) -D_FILE_OFFSET_BITS=64 -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
COMPILE = $(CC) $(DIALECT) -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

LIBRARY = src/base/*.c src/cli/*.c src/core/*.c src/core/8x8/*.c src/format/*.c \
	src/format/svg/*.c src/generate/*.c src/parse/*.c src/stream/*.c
HEADERS = src/*/*.h src/*/*/*.h
FILTER = camelot
FILTER_PARTS = src/camelot/*.c $(LIBRARY)
TESTER = camelot-test
TESTER_PARTS = src/tester/*.c src/tester/findings/*.c src/tester/report/*.c src/tester/run/*.c \
	$(LIBRARY)

.PHONY: all install uninstall dist clean
.DELETE_ON_ERROR:

all:

# Only GNU make sets this list, so BSD make includes nothing, and compiles in one go.
GNU_RULES = $(MAKEFILE_LIST:%Makefile=%src/objects.mk)
-include $(GNU_RULES)

all: $(FILTER) $(TESTER)

$(FILTER): $(FILTER_PARTS) $(HEADERS)
	$(COMPILE) $(LDFLAGS) -o $@ $(FILTER_PARTS) $(LDLIBS)

$(TESTER): $(TESTER_PARTS) $(HEADERS)
	$(COMPILE) $(LDFLAGS) -o $@ $(TESTER_PARTS) $(LDLIBS)

# Each file to install, and its place under the prefix.
FILES = $(FILTER):bin/camelot \
	$(TESTER):bin/camelot-test \
	man/camelot.1:share/man/man1/camelot.1 \
	man/camelot-test.1:share/man/man1/camelot-test.1 \
	man/camelot.7:share/man/man7/camelot.7 \
	completions/camelot.bash:share/bash-completion/completions/camelot \
	completions/_camelot:share/zsh/site-functions/_camelot \
	completions/camelot.fish:share/fish/vendor_completions.d/camelot.fish \
	completions/camelot-test.bash:share/bash-completion/completions/camelot-test \
	completions/_camelot-test:share/zsh/site-functions/_camelot-test \
	completions/camelot-test.fish:share/fish/vendor_completions.d/camelot-test.fish

# Most shells hand over the tilde of PREFIX=~/.local as it is.
PREFIX_SLASH = $(prefix)/
TOP = $(DESTDIR:~/%=$(HOME)/%)$(PREFIX_SLASH:~/%=$(HOME)/%)

# Unlike install -d, mkdir -p leaves a directory that exists as it is.
install: all
	@case "$(TOP)" in "~"*) echo "Write $(TOP) without a tilde." >&2; exit 2;; esac
	umask 022; for pair in $(FILES); do \
		target="$(TOP)$${pair#*:}"; \
		case $$pair in *:bin/*) mode=755;; *) mode=644;; esac; \
		mkdir -p "$${target%/*}" && install -m $$mode "$${pair%:*}" "$$target" || exit; \
	done

uninstall:
	for pair in $(FILES); do rm -f "$(TOP)$${pair#*:}" || exit; done

dist:
	name=camelot-$$(sed -n 's/.*CAMELOT_VERSION "\(.*\)"/\1/p' src/cli/version.h) && \
	rm -rf build/$$name && mkdir -p build/$$name && \
	cp -Rp Makefile README.md completions man src tests .clang-format .clang-tidy build/$$name && \
	tar -C build -czf $$name.tar.gz $$name && rm -rf build/$$name

clean:
	rm -rf build camelot camelot-test camelot-*.tar.gz
