# object's own comparison methods decline all but identity.
# level: language
# needs: builtin object
# exercises: object_richcompare
# since: 3.9
a, b = object(), object()
print(a.__eq__(a), a.__eq__(b), a.__ne__(a), a.__ne__(b), a.__lt__(a))
