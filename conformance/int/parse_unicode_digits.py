# Decimal digits of any script are digits.
# level: language
# needs:
# exercises: PyLong_FromUnicodeObject
# since:
print(int("\u0661\u0662"), int("\uff11\u0969"), int("\U0001d7d9"))
