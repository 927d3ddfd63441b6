# The parts of a split share the cause and context, and have their own list of notes.
# level: language
# needs: exception-chaining, builtin ExceptionGroup, builtin IndexError, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: exceptiongroup_subset
# since: 3.11
g = ExceptionGroup("m", [KeyError(), ValueError()])
g.__cause__, g.__context__ = TypeError(), IndexError()
g.add_note("note")
a, b = g.split(KeyError)
a.add_note("mine")
print(a.__cause__ is g.__cause__, b.__context__ is g.__context__, a.__notes__, b.__notes__)
