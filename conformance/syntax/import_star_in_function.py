# import * is refused in functions and classes.
# level: language
# needs: functions, classes, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_alias
# since: 3.9
try:
    compile("def f(): from a import *", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("class C: from a import *", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
