# locals() leaves out deleted and not yet bound names.
# level: language
# needs:
# exercises: _PyFrame_GetLocals
# since:
def f(a, b):
    del a
    print(locals())
    c = 1
f(1, 2)
