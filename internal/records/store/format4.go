package store

// format4 is the migration from format 3, a part for each subject.
const format4 = format4Facts + format4Bests + format4Reviews
