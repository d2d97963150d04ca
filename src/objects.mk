# For GNU make: compiles file by file, so that a change rebuilds only what it touches.

# Set this to keep another build beside the usual one.
BUILD = build

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))

PLACE = $(if $(filter build,$(BUILD)),,$(BUILD)/)
FILTER := $(PLACE)$(FILTER)
TESTER := $(PLACE)$(TESTER)
FILTER_PARTS := $(call objects_of,$(FILTER_PARTS))
TESTER_PARTS := $(call objects_of,$(TESTER_PARTS))
HEADERS =

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(sort $(FILTER_PARTS:.o=.d) $(TESTER_PARTS:.o=.d))

include tests/rules.mk
