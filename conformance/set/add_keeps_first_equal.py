# Adding an equal member keeps the old one.
# level: language
# needs:
# exercises: set_add_entry
# since:
s = {1.0}
s.add(1)
s.add(True)
print(s)
