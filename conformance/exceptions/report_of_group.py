# The report of a group draws its members as a tree, with notes.
# level: detail
# needs:
# exercises: _PyErr_Display
# since:
import sys
sys.stderr = sys.stdout
leaf = KeyError(1)
leaf.add_note("two\nlines")
g = ExceptionGroup("outer", [leaf, ExceptionGroup("inner", [ValueError()])])
sys.excepthook(type(g), g, None)
