# A bound method puts self before unpacked arguments.
# level: language
# needs: functions, variadic-parameters, call-unpacking, classes, slices, builtin range
# exercises: method_vectorcall
# since: 3.9
class C:
    def m(*a, **k):
        print(a[0] is c, a[1:], k)
c = C()
m = c.m
m(*range(9), **{"k": 1})
m()
