# The names in a code object become immortal, and a string that is only interned does not.
# level: detail
# needs: import sys, builtin compile
# exercises: intern_strings, _PyUnicode_InternImmortal
# since: 3.14
import sys

name = "".join(["only", "_here"])
print(sys._is_immortal(sys.intern(name)))
code = compile(name + "_too", "f", "eval")
print(sys._is_immortal(code.co_names[0]))
