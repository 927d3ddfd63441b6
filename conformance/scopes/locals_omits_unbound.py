# locals() leaves out deleted and not yet bound names.
# level: language
# needs: functions, del, builtin locals
# exercises: _PyFrame_GetLocals
# since: 3.9
def f(a, b):
    del a
    print(locals())
    c = 1
f(1, 2)
