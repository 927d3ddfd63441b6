# Each block chooses its own indentation, and several may end at once.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
if 1:
 if 1:
            if 1:
              print("deep")
 print("back")
print("top")
