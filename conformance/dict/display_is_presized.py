# A display makes room for all its pairs at once, even if its keys repeat.
# level: detail
# needs:
# exercises: dict_new_presized, _PyDict_FromItems
# since: 3.11
a = 1
small = {a: 0}
repeated = {a: 0, a: 0, a: 0, a: 0, a: 0, a: 0, a: 0, a: 0}
print(small.__sizeof__(), repeated.__sizeof__())
