# The targets that check the program: test, test-exhaustive, lint, fuzz and bench.
.PHONY: test check test-exhaustive test-programs lint fuzz run-fuzzers bench FORCE

# To test a build for another processor.
EMULATOR =
CC_FOR_BUILD = $(CC)
TOOL_FLAGS =

TESTS = $(sort $(wildcard tests/*.bats))
BIN = $(BUILD)/bin
CORE = $(wildcard src/core/*.c src/core/*/*.c src/generate/*.c)
C_HEADERS = $(wildcard src/*/*.h src/*/*/*.h tests/*/*.h)

# Tools run on this machine and share nothing with src/. Subjects are built from src/.
TOOLS = $(patsubst tests/tools/%.c,$(BIN)/%,$(wildcard tests/tools/*.c))
LINKED = camelot-faulty camelot-openbsd camelot-spied camelot-test-faulty camelot-test-full-disk \
	camelot-test-mounted core-check
SUBJECTS = $(addprefix $(BIN)/,camelot camelot-test $(LINKED))
TOOL_COMPILE = mkdir -p $(@D) && $(CC_FOR_BUILD) $(DIALECT) -Wall -Wextra -O2 $(TOOL_FLAGS)

$(TOOLS): $(BIN)/%: tests/tools/%.c $(wildcard tests/tools/*.h)
	$(TOOL_COMPILE) -o $@ $<

$(BUILD)/spied/%.o: src/camelot/%.c $(C_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -Dline_parse=spy_line_parse -Dread_ordinary_line=spy_read_ordinary_line -c -o $@ $<

$(BUILD)/camelot-faulty: $(BUILD)/tests/linked/faults.o $(FILTER_PARTS)
$(BUILD)/camelot-openbsd: $(BUILD)/tests/linked/openbsd-getopt.o $(FILTER_PARTS)
$(BUILD)/camelot-spied: $(BUILD)/tests/linked/spy.o $(BUILD)/spied/inputs.o $(BUILD)/spied/actions.o \
	$(filter-out %/inputs.o %/actions.o,$(FILTER_PARTS))
$(BUILD)/camelot-test-faulty: $(BUILD)/tests/linked/faults.o $(TESTER_PARTS)
$(BUILD)/camelot-test-full-disk: $(BUILD)/tests/linked/full-disk.o $(TESTER_PARTS)
$(BUILD)/camelot-test-mounted: $(BUILD)/tests/linked/mounted-file.o $(TESTER_PARTS)
$(BUILD)/core-check: $(BUILD)/tests/linked/core-check.o $(call objects_of,$(CORE))
$(LINKED:%=$(BUILD)/%):
	$(COMPILE) $(LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(wildcard $(BUILD)/tests/*/*.d)

$(BIN)/camelot: $(FILTER) FORCE
$(BIN)/camelot-test: $(TESTER) FORCE
$(LINKED:%=$(BIN)/%): $(BIN)/%: $(BUILD)/% FORCE
$(SUBJECTS):
	@mkdir -p $(@D) && rm -f $@
ifeq ($(EMULATOR),)
	@ln -s "$(abspath $(filter-out FORCE,$^))" $@
else
	@printf '#!/bin/sh\nexec %s "%s" "$$@"\n' '$(EMULATOR)' "$(abspath $(filter-out FORCE,$^))" >$@
	@chmod +x $@
endif

test-programs: $(TOOLS) $(SUBJECTS) $(BIN)/stopwatch

# Under an emulator or a sanitizer, memory and thread counts are not the program's own.
RUN_BATS = CAMELOT_BIN="$(abspath $(BIN))" GNU_MAKE="$(MAKE_COMMAND)" \
	INSTRUMENTED="$(EMULATOR)$(findstring -fsanitize,$(CFLAGS))" tests/run

test check: test-programs
	@$(RUN_BATS) $(TESTS)

test-exhaustive: test-programs
	@$(RUN_BATS) tests/exhaustive

C_FILES = $(wildcard src/*/*.c src/*/*/*.c tests/*/*.c)
SCRIPTS = $(wildcard .ci/run) man/grade.sh tests/run tests/bench/run \
	$(wildcard completions/*.bash tests/*.bash tests/*.bats tests/*/*.bats)

lint:
	clang-format --dry-run --Werror $(C_FILES) $(C_HEADERS)
	printf '%s\n' $(C_FILES) | xargs -P 4 -I {} clang-tidy --quiet {} -- $(DIALECT)
	$(MAKE) BUILD=build/lint CFLAGS='-O2 -Werror' CPPFLAGS=-D_FORTIFY_SOURCE=2 FEATURES=-D_XOPEN_SOURCE=700 all
	shellcheck -x $(SCRIPTS)
	mandoc -Tlint -Wwarning $(wildcard man/*.[17])

FUZZ_CC = clang
FUZZ_SECONDS = 60
FUZZERS = $(patsubst tests/fuzz/%.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))

# The reader's fuzzer supplies io_read itself.
$(BUILD)/reader: $(call objects_of,src/stream/reader.c src/stream/decoder.c)
$(BUILD)/line $(BUILD)/usaco $(BUILD)/claim: $(call objects_of,$(CORE) src/parse/*.c src/format/*.c)
$(FUZZERS): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o $(call objects_of,src/base/*.c)
	@mkdir -p $@-corpus
	$(COMPILE) -o $@ $^

fuzz:
	$(MAKE) BUILD=build/fuzz CC='$(FUZZ_CC)' \
		CFLAGS='-g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all' run-fuzzers

run-fuzzers: $(FUZZERS)
	for fuzzer in $^; do \
		$$fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=10 -verbosity=0 -print_final_stats=1 \
			-dict=tests/fuzz/words.dict -artifact_prefix=$$fuzzer- $$fuzzer-corpus tests/fuzz/seeds \
			|| exit; \
	done

$(BIN)/stopwatch: tests/bench/stopwatch.c
	$(TOOL_COMPILE) -o $@ $<

bench: $(FILTER) $(TESTER) $(BIN)/stopwatch $(BIN)/reference
	@BASELINE="$(BASELINE)" tests/bench/run $^ $(BUILD)/bench $(CC) $(CPPFLAGS) $(CFLAGS)
