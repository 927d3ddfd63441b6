# allow_code=False refuses code in both directions.
# level: language
# needs:
# exercises: w_complex_object
# since:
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
