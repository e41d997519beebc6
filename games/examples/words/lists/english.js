// Common English words of five letters.

export default `
about above actor adult after again agent agree ahead alarm album alert alive allow alone along
angel anger angle angry ankle apple apron argue arrow aside avoid awake award bacon badge baker
basic beach beard beast begin below bench berry birth black blade blame blank blaze blend blind
block bloom board bonus brain brake brave bread break brick bride brief bring broad brook broom
brown brush build bunch cabin cable camel candy canoe cargo carry catch cause chain chair chalk
charm chart chase cheap check cheek cheer chess chest chief child choir claim class clean clear
clerk cliff climb cloak clock close cloth cloud clown coach coast coral couch count court cover
crack craft crane crash cream crowd crown crumb crust curve cycle daily dairy daisy dance delay
depth diary dough dozen draft drain drama dream dress drift drill drink drive eager eagle early
earth eight elbow empty enemy enjoy enter equal error event every exact extra fable faint fairy
faith false fancy feast fence ferry fever field fight final first flame flash fleet float flock
flood floor flour flute focus force forge frame fresh front frost fruit funny ghost giant glass
globe glory glove goose grace grade grain grand grape grass great green greet group guard guess
guest guide habit happy heart heavy hedge hobby honey horse hotel house human hurry ideal image
index ivory jelly jewel joint judge juice knife knock label large laugh layer learn leave lemon
level light limit linen local lodge loose loyal lucky lunch magic major maple march match maybe
mayor medal melon mercy merry metal might model money month motor mouse mouth movie music nerve
never night noble noise north novel nurse ocean offer often olive onion orbit order other otter
owner paint panel paper party pasta patch pause peace peach pearl pedal phone photo piano piece
pilot pitch pizza place plain plane plant plate point porch pound power press price pride print
prize proof proud pupil puppy queen quest quick quiet quilt quote radio raise ranch range rapid
raven reach ready relax reply ridge right rival river roast robin robot rough round route royal
ruler salad sauce scale scarf scene scent score sense serve seven shade shake shape share shark
sharp sheep sheet shelf shell shift shine shirt shore short shout sight skate skill skirt sleep
slice slide slope small smart smell smile smoke snack snail snake solid solve sound south space
spare spark speak speed spell spend spice spoon sport staff stage stair stamp stand start steam
steel stick still stone stool storm story stove straw study style sugar sunny swamp sweet swift
swing sword table taste teach thank theme thick thing think thorn three throw thumb tiger tired
title toast today tooth torch total touch towel tower trace track trade trail train treat trial
tribe trick truck trunk trust truth tulip twice twist uncle under union until upper usual value
video visit voice wagon waste watch water whale wheat wheel where while white whole woman world
worry worth write wrong yacht yield young youth zebra
`;
