# The report of a group draws its members as a tree, with notes.
# level: detail
# needs: import sys, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin type
# exercises: _PyErr_Display
# since: 3.11
import sys
sys.stderr = sys.stdout
leaf = KeyError(1)
leaf.add_note("two\nlines")
g = ExceptionGroup("outer", [leaf, ExceptionGroup("inner", [ValueError()])])
sys.excepthook(type(g), g, None)
