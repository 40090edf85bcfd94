# Words in the name of a model that is a person, and of one who does not stand.
person: [person, human, actor, male, female, man, woman, lady, kid, child, visitor, nurse, doctor, scrub]
resting: [sit, sitting, seated, lying, patient]
