# For GNU make: compiles file by file, so that a change rebuilds only what it touches.

# Set this to keep another build beside the usual one.
BUILD = build

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))

FILTER := $(if $(filter build,$(BUILD)),,$(BUILD)/)$(FILTER)
FILTER_PARTS := $(call objects_of,$(FILTER_PARTS))
HEADERS =

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(FILTER_PARTS:.o=.d)

include tests/rules.mk
