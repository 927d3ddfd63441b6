# Field names and the text between them may be wide.
# level: language
# needs:
# exercises: get_field_object
# since:
print("\U0001f600{\u03b1}\xe9{\u03b1[0]}".format(**{"\u03b1": "xy"}))
