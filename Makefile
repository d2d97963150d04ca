# These are yours to set, as are CC, CPPFLAGS, LDFLAGS and DESTDIR.
CFLAGS ?= -O2
PREFIX ?= /usr/local

# To keep another build beside the usual one, and to test one made for another processor.
BUILD = build
EMULATOR =
CC_FOR_BUILD = $(CC)

PROGRAM = $(if $(filter build,$(BUILD)),camelot,$(BUILD)/camelot)
VERSION = $(shell sed -n 's/.*CAMELOT_VERSION "\(.*\)"/\1/p' src/cli/version.h)

DIALECT = -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
COMPILE = $(CC) $(DIALECT) -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

SOURCES = $(sort $(wildcard src/*.c src/*/*.c))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)

.PHONY: all install uninstall dist clean FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(OBJECTS)
	$(LINK) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d)

# Each file to install, and its place under PREFIX.
DATA = man/camelot.1:share/man/man1/camelot.1 \
	man/camelot.7:share/man/man7/camelot.7 \
	completions/camelot.bash:share/bash-completion/completions/camelot \
	completions/_camelot:share/zsh/site-functions/_camelot \
	completions/camelot.fish:share/fish/vendor_completions.d/camelot.fish

install: $(PROGRAM)
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/camelot"
	for pair in $(DATA); do \
		target="$(DESTDIR)$(PREFIX)/$${pair#*:}"; \
		install -d "$${target%/*}" && install -m 644 "$${pair%:*}" "$$target" || exit; \
	done

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/camelot"
	for pair in $(DATA); do rm -f "$(DESTDIR)$(PREFIX)/$${pair#*:}" || exit; done

dist:
	rm -rf $(BUILD)/camelot-$(VERSION)
	mkdir -p $(BUILD)/camelot-$(VERSION)
	cp -Rp Makefile README.md completions man src tests .clang-format .clang-tidy \
		$(BUILD)/camelot-$(VERSION)
	tar -C $(BUILD) -czf camelot-$(VERSION).tar.gz camelot-$(VERSION)
	rm -rf $(BUILD)/camelot-$(VERSION)

clean:
	rm -rf build camelot camelot-*.tar.gz

include tests/rules.mk
