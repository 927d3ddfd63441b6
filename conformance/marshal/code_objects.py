# Code survives the round trip, unless allow_code is false.
# level: detail
# needs: functions, keyword-arguments, exceptions, comprehensions, import marshal, builtin ValueError, builtin compile, builtin exec
# exercises: w_complex_object
# since: 3.13
import marshal

code = compile("def f(x): return [x + n for n in (1, 2)]\nprint(f(10))", "<case>", "exec")
data = marshal.dumps(code)
print(marshal.loads(data) == code)
exec(marshal.loads(data))
for function, argument in (marshal.dumps, [code]), (marshal.loads, data):
    try:
        function(argument, allow_code=False)
    except ValueError as error:
        print(error)
