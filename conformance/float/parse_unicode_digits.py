# Decimal digits of any script make a float.
# level: language
# needs: builtin float
# exercises: PyFloat_FromString
# since: 3.9
print(float("\u0661.\u0665e\uff11"))
