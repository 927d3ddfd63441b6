# Built-in methods of equal but distinct objects differ.
# level: language
# needs:
# exercises: meth_richcompare
# since: 3.9
a, b = [], []
print(a.append == a.append, a.append == b.append, a.append == a.pop, a.__len__ == a.__len__, a.__len__ == b.__len__)
