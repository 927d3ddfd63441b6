# Decimal digits of any script are digits.
# level: language
# needs: builtin int
# exercises: PyLong_FromUnicodeObject
# since: 3.9
print(int("\u0661\u0662"), int("\uff11\u0969"), int("\U0001d7d9"))
