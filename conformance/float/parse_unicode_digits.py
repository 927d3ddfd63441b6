# Decimal digits of any script make a float.
# level: language
# needs:
# exercises: PyFloat_FromString
# since:
print(float("\u0661.\u0665e\uff11"))
