# GNU make and BSD make both read this file. The checks, in tests/rules.mk, need GNU make.

# These are yours to set, as are CC, CPPFLAGS, LDFLAGS and DESTDIR.
CFLAGS ?= -O2
PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
datadir = $(prefix)/share
mandir = $(datadir)/man

# Linux's libraries show POSIX on request. The others hide the processor count if asked for it.
FEATURES = -D_DEFAULT_SOURCE
DIALECT = -std=c11 $(FEATURES) -D_FILE_OFFSET_BITS=64 -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Werror=incompatible-pointer-types
COMPILE = $(CC) $(DIALECT) -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

LIBRARY = src/base/*.c src/cli/*.c src/core/*.c src/core/8x8/*.c src/format/*.c \
	src/format/svg/*.c src/generate/*.c src/parse/*.c src/stream/*.c
FILTER = camelot
FILTER_PARTS = src/camelot/*.c $(LIBRARY)
TESTER = camelot-test
TESTER_PARTS = src/tester/*.c src/tester/findings/*.c src/tester/report/*.c src/tester/run/*.c \
	$(LIBRARY)

# BSD make expands a wildcard only in the last part of a path, so each directory is named.
HEADERS = $(FILTER_PARTS:.c=.h) $(TESTER_PARTS:.c=.h)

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

# Each file to install, and its place under bindir, mandir or datadir.
FILES = $(FILTER):bin/camelot \
	$(TESTER):bin/camelot-test \
	man/camelot.1:man/man1/camelot.1 \
	man/camelot-test.1:man/man1/camelot-test.1 \
	man/camelot.7:man/man7/camelot.7 \
	man/grade.sh:data/doc/camelot/grade.sh \
	completions/camelot.bash:data/bash-completion/completions/camelot \
	completions/_camelot:data/zsh/site-functions/_camelot \
	completions/camelot.fish:data/fish/vendor_completions.d/camelot.fish \
	completions/camelot-test.bash:data/bash-completion/completions/camelot-test \
	completions/_camelot-test:data/zsh/site-functions/_camelot-test \
	completions/camelot-test.fish:data/fish/vendor_completions.d/camelot-test.fish

# This shell code sets `target` and `mode` for one `pair` of FILES. Most shells hand over the tilde of
# PREFIX=~/.local as it is, so it is replaced here.
FIND_TARGET = mode=644; \
	case $$pair in \
	*:bin/*) directory="$(bindir:~/%=$(HOME)/%)" mode=755;; \
	*:man/*) directory="$(mandir:~/%=$(HOME)/%)";; \
	*) directory="$(datadir:~/%=$(HOME)/%)";; \
	esac; \
	place=$${pair\#*:}; target="$(DESTDIR:~/%=$(HOME)/%)$$directory/$${place\#*/}"; \
	case $$target in "~"*) echo "Write $$target without a tilde." >&2; exit 2;; esac

# Unlike install -d, mkdir -p leaves a directory that exists as it is.
install: all
	@umask 022; for pair in $(FILES); do \
		$(FIND_TARGET); \
		echo "install -m $$mode $${pair%:*} $$target"; \
		mkdir -p "$${target%/*}" && install -m $$mode "$${pair%:*}" "$$target" || exit; \
	done

uninstall:
	@for pair in $(FILES); do $(FIND_TARGET); echo "rm -f $$target"; rm -f "$$target" || exit; done

dist:
	name=camelot-$$(sed -n 's/.*CAMELOT_VERSION "\(.*\)"/\1/p' src/cli/version.h) && \
	rm -rf build/$$name && mkdir -p build/$$name && \
	cp -Rp Makefile README.md completions man src tests .clang-format .clang-tidy .gitattributes \
		build/$$name && \
	tar -C build -czf $$name.tar.gz $$name && rm -rf build/$$name

clean:
	rm -rf build camelot camelot-test camelot-*.tar.gz
