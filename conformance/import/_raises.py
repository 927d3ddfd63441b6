print("attempt")
raise KeyError
