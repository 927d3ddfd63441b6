# __annotate__ computes a new dict for format 1 and refuses the string format.
# level: language
# needs: functions, exceptions, annotations, builtin NotImplementedError
# exercises: codegen_setup_annotations_scope
# since: 3.14
def f(a: 1):
    pass
def g():
    pass
print(f.__annotate__(1), f.__annotate__(1) is f.__annotate__(1), g.__annotate__)
try:
    f.__annotate__(4)
except NotImplementedError:
    print("NotImplementedError")
