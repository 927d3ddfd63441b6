# Unknown, misplaced and joke future imports have their messages.
# level: detail
# needs:
# exercises: future_check_features
# since:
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
