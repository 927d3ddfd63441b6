# allow_code=False refuses code in both directions.
# level: detail
# needs: keyword-arguments, exceptions, import marshal, builtin ValueError, builtin compile
# exercises: w_complex_object
# since: 3.13
import marshal

code = compile("1", "f", "eval")
try:
    marshal.dumps([code], allow_code=False)
except ValueError:
    print("ValueError")
try:
    marshal.loads(marshal.dumps(code), allow_code=False)
except ValueError:
    print("ValueError")
