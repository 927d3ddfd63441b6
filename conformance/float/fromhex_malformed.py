# fromhex needs a digit, a whole exponent and nothing after it.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: float_fromhex_impl
# since: 3.9
for text in "", "0x.", "1p", "1p+", "1p1.0", "1_0", "1 1", "0x-1":
    try:
        float.fromhex(text)
    except ValueError:
        print("ValueError")
