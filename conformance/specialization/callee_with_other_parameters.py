# A call that has warmed up binds the parameters of another function by that function's rules.
# level: language
# needs: functions, variadic-parameters, keyword-only, builtin range
# exercises: _CHECK_FUNCTION_VERSION
# since: 3.9
def plain(a):
    return a
def starred(a, *rest):
    return a, rest
def keyword(a, *, b=2):
    return a, b
def call(function):
    return function(1)
for other in starred, keyword:
    for turn in range(100):
        call(plain)
    print(call(other))
