# Run `make` for the list of targets. Keep to what GNU Make 3.81 knows: macOS ships it.
MAKEFLAGS += --no-builtin-rules
# The first of these that is new enough. A python3 may be old, or a stub that only offers to install.
FIND = import sys; assert sys.version_info >= (3, 15); print(chr(34) + sys.executable + chr(34))
PYTHON = $(shell for p in python3.15 python3 python py; do $$p -I -S -c '$(FIND)' 2>/dev/null && exit; done; echo python3)
# With -S, no installed package can get in the way. The variable makes the screens suggest make.
RUN = $(REFUSE_SLIPS)LESSON62_MAKE=1 exec $(PYTHON) -E -S lesson62/__main__.py
RUN_WITH_PACKAGES = $(REFUSE_SLIPS)LESSON62_MAKE=1 exec $(PYTHON) -E lesson62/__main__.py

# The variables that each target takes. All take PYTHON, and FLAGS for more of the command's options.
TAKES.help =
TAKES.demo = EX
TAKES.test = EX FILE
TAKES.diff = EX FILE
TAKES.watch = EX FILE
TAKES.hint = EX FILE LEVEL
TAKES.debug = EX FILE CALL
TAKES.reset = EX TODO
TAKES.restore =
TAKES.play = EX FILE PORT
TAKES.plot = EX FILE OUT

# Make would run `make reset 3` or `make reset todo=3` as a plain `make reset`. So a word that the
# target does not take stops it before anything runs.
TAKEN = $(strip $(foreach goal,$(MAKECMDGOALS),$(TAKES.$(goal))))
GIVEN := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
STRAY_GOALS = $(foreach goal,$(MAKECMDGOALS),$(if $(filter undefined,$(origin TAKES.$(goal))),$(goal)))
STRAY = $(strip $(STRAY_GOALS) $(addsuffix =,$(filter-out $(TAKEN) FLAGS PYTHON SHELL VENV,$(GIVEN))))
USAGE = make $(firstword $(MAKECMDGOALS)) $(foreach name,$(TAKEN),[$(name)=...])
REFUSE_SLIPS = $(if $(STRAY),$(error Nothing was done, because "$(STRAY)" means nothing here. Write: $(USAGE)))
# Nor may `make reset TODO=` or `TODO=3 make reset` pass for it.
NOT_SET := $(strip $(foreach name,EX TODO,$(if $(filter $(name),$(GIVEN)),$(if $(value $(name)),,$(name)),\
	$(filter $(name),$(.VARIABLES)))))

# These count only on make's command line, and reach the program exactly as typed.
FILE =
EX =
LEVEL =
OUT =
CALL =
TODO =
PORT =
FLAGS =
unexport PYTHON FILE EX LEVEL OUT CALL TODO PORT
quote = '$(subst ','\'',$(value $1))'
option = $(if $(value $2),--$1=$(call quote,$2))
operand = $(if $(value $1),$(if $(filter -%,$(value $1)),-- )$(call quote,$1))
OPTIONS = $(call option,exercise,EX) $(FLAGS)

.PHONY: help demo test diff watch hint debug reset restore play plot
help:
	@$(RUN) --help
demo:
	@$(RUN) demo $(OPTIONS)
test diff watch:
	@$(RUN) $@ $(OPTIONS) $(call operand,FILE)
hint:
	@$(RUN) hint $(OPTIONS) $(call option,level,LEVEL) $(call operand,FILE)
debug:
	@$(RUN) debug $(OPTIONS) $(call option,call,CALL) $(call operand,FILE)
reset:
	$(if $(NOT_SET),$(error Nothing was done. Give $(NOT_SET) a value after the word reset, as in: $(USAGE)))
	@$(RUN) reset $(OPTIONS) $(call option,todo,TODO)
restore:
	@$(RUN) restore $(FLAGS)
play:
	@$(RUN) play $(OPTIONS) $(call option,port,PORT) $(call operand,FILE)
plot:
	@$(RUN_WITH_PACKAGES) plot --install $(OPTIONS) $(call option,out,OUT) $(call operand,FILE)

# Instructors and maintainers. A handout's Makefile ends above this line.
TAKES.golden =
TAKES.handout = DIR EX
TAKES.site = DIR EX
TAKES.grade = SRC OUT EX ROSTER COLUMN DECISIONS ACCEPT LAYOUT
TAKES.gradescope = OUT EX ACCEPT
TAKES.check =
TAKES.bench =
DIR =
SRC =
ROSTER =
COLUMN =
DECISIONS =
ACCEPT =
LAYOUT =
VENV = .venv
unexport DIR SRC ROSTER COLUMN DECISIONS ACCEPT LAYOUT
GRADING = $(call option,roster,ROSTER) $(call option,column,COLUMN) $(call option,layout,LAYOUT) \
	$(call option,decisions,DECISIONS) $(call option,accept,ACCEPT)

.PHONY: golden handout site grade gradescope check bench
golden:
	@$(RUN) golden $(FLAGS)
handout:
	@$(RUN) init $(OPTIONS) $(call operand,DIR)
site:
	@$(RUN) site $(OPTIONS) $(call operand,DIR)
grade:
	@$(RUN_WITH_PACKAGES) grade $(OPTIONS) $(call option,out,OUT) $(GRADING) $(call operand,SRC)
gradescope:
	@$(RUN_WITH_PACKAGES) gradescope $(OPTIONS) $(call option,accept,ACCEPT) $(call operand,OUT)
check: $(VENV)/ready
	$(REFUSE_SLIPS)$(VENV)/bin/python -m pytest -n auto --dist worksteal $(FLAGS)
bench: $(VENV)/ready
	@$(REFUSE_SLIPS)$(VENV)/bin/python -m tests.benchmark $(FLAGS)

$(VENV)/ready: pyproject.toml
	@$(RUN) --help >/dev/null
	$(PYTHON) -m venv --clear $(VENV)
	$(VENV)/bin/python -m pip install -q --upgrade pip
	$(VENV)/bin/python -m pip install -q --only-deps ".[plot]"
	$(VENV)/bin/python -m pip install -q --group dev
	@touch $@
