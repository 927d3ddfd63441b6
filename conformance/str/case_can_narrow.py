# A case mapping that leaves only ASCII gives an ASCII string.
# level: language
# needs:
# exercises: case_operation
# since: 3.9
print("\u212a".lower() == "k", "\u017f".upper().isascii(), {"SS": 1}["\xdf".upper()])
