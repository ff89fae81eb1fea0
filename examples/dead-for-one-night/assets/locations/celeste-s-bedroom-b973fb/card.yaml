name: Celeste's bedroom
