# Code survives the round trip, unless allow_code is false.
# level: detail
# needs:
# exercises: w_complex_object
# since:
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
