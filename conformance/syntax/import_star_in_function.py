# import * is refused in functions and classes.
# level: language
# needs:
# exercises: symtable_visit_alias
# since:
try:
    compile("def f(): from a import *", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("class C: from a import *", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
