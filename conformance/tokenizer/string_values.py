# Escapes are decoded, and adjacent literals are joined.
# level: language
# needs: bytes, builtin ascii
# exercises: _PyPegen_parse_string
# since: 3.9
print(ascii("\a\b\f\n\r\t\v\0\18\x41\u00e9\U0001f600\ud800\N{DIGIT ONE}\
end"))
print(ascii("\ud83d" "\ude00"), b"\x00\101" rb"\n", r"\"", 'é' "\xe9" == "éé")
