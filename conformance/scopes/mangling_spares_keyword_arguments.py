# The keyword of a call is not mangled.
# level: language
# needs:
# exercises: codegen_call_helper
# since:
class C:
    d = dict(__x=1)
print(C.d)
