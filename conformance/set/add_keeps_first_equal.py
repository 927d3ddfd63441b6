# Adding an equal member keeps the old one.
# level: language
# needs: floats, sets
# exercises: set_add_entry
# since: 3.9
s = {1.0}
s.add(1)
s.add(True)
print(s)
