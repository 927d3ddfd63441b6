# The keyword of a call is not mangled.
# level: language
# needs: keyword-arguments, classes, builtin dict
# exercises: codegen_call_helper
# since: 3.9
class C:
    d = dict(__x=1)
print(C.d)
