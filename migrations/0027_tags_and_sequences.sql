CREATE TABLE "contact_tags" (
	"contact_id" text NOT NULL,
	"claim_id" text,
	"tag_id" text NOT NULL,
	CONSTRAINT "contact_tags_contactId_tagId_claimId_unique" UNIQUE NULLS NOT DISTINCT("contact_id","tag_id","claim_id")
);
--> statement-breakpoint
CREATE TABLE "form_tags" (
	"form_id" text NOT NULL,
	"tag_id" text NOT NULL,
	CONSTRAINT "form_tags_form_id_tag_id_pk" PRIMARY KEY("form_id","tag_id")
);
--> statement-breakpoint
CREATE TABLE "sequence_enrolments" (
	"sequence_id" text NOT NULL,
	"contact_id" text NOT NULL,
	"event_id" text,
	"subscribed_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sequence_enrolments_sequence_id_contact_id_pk" PRIMARY KEY("sequence_id","contact_id")
);
--> statement-breakpoint
CREATE TABLE "sequences" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"name" text NOT NULL,
	"trigger" text NOT NULL,
	"item_id" text,
	"is_on" boolean DEFAULT false NOT NULL,
	"started_at" timestamp (3) with time zone,
	"held_at" timestamp (3) with time zone,
	"problem" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tags" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"name" text NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "tags_companyId_key_unique" UNIQUE("company_id","key")
);
--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "opted_in_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "newsletter_versions" ADD COLUMN "segment" jsonb;--> statement-breakpoint
ALTER TABLE "newsletters" ADD COLUMN "segment" jsonb;--> statement-breakpoint
ALTER TABLE "newsletters" ADD COLUMN "segment_names" jsonb;--> statement-breakpoint
ALTER TABLE "newsletters" ADD COLUMN "sequence_id" text;--> statement-breakpoint
ALTER TABLE "newsletters" ADD COLUMN "delay_days" integer;--> statement-breakpoint
ALTER TABLE "contact_tags" ADD CONSTRAINT "contact_tags_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_tags" ADD CONSTRAINT "contact_tags_claim_id_claims_id_fk" FOREIGN KEY ("claim_id") REFERENCES "public"."claims"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_tags" ADD CONSTRAINT "contact_tags_tag_id_tags_id_fk" FOREIGN KEY ("tag_id") REFERENCES "public"."tags"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_tags" ADD CONSTRAINT "form_tags_tag_id_tags_id_fk" FOREIGN KEY ("tag_id") REFERENCES "public"."tags"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sequence_enrolments" ADD CONSTRAINT "sequence_enrolments_sequence_id_sequences_id_fk" FOREIGN KEY ("sequence_id") REFERENCES "public"."sequences"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sequence_enrolments" ADD CONSTRAINT "sequence_enrolments_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sequences" ADD CONSTRAINT "sequences_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tags" ADD CONSTRAINT "tags_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contact_tags_tag_id_index" ON "contact_tags" USING btree ("tag_id");--> statement-breakpoint
CREATE INDEX "contact_tags_claim_id_index" ON "contact_tags" USING btree ("claim_id") WHERE claim_id is not null;--> statement-breakpoint
CREATE INDEX "form_tags_tag_id_index" ON "form_tags" USING btree ("tag_id");--> statement-breakpoint
CREATE INDEX "sequence_enrolments_sequence_id_started_at_index" ON "sequence_enrolments" USING btree ("sequence_id","started_at");--> statement-breakpoint
CREATE INDEX "sequence_enrolments_contact_id_index" ON "sequence_enrolments" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "sequences_company_id_index" ON "sequences" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "contacts_company_id_opted_in_at_index" ON "contacts" USING btree ("company_id","opted_in_at") WHERE opted_in_at is not null;--> statement-breakpoint
CREATE INDEX "newsletters_sequence_id_index" ON "newsletters" USING btree ("sequence_id");