# Field names and the text between them may be wide.
# level: language
# needs: call-unpacking
# exercises: get_field_object
# since: 3.9
print("\U0001f600{\u03b1}\xe9{\u03b1[0]}".format(**{"\u03b1": "xy"}))
