# from … import * is refused in functions and classes.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_alias
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("def f():\n from m import *")
check("class C:\n from m import *")
check("if x:\n from m import *")
