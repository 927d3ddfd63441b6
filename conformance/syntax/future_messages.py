# Unknown, misplaced and joke future imports have their messages.
# level: detail
# needs: exceptions, import __future__, builtin SyntaxError, builtin compile
# exercises: future_check_features
# since: 3.13
try:
    compile("from __future__ import braces", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("from __future__ import division, nothing", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("from __future__ import *", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("'a'\n'b'\nfrom __future__ import division", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
compile("x = 1\nfrom .__future__ import anything", "f", "exec")
